//! The caller's pointers, as parameters of the C ABI.
#![expect(unsafe_code, reason = "reads and writes through the caller's pointers")]

use std::ffi::{CStr, c_char};

use cushare_cuda::Code;

use crate::state::Answer;

/// Where a result goes. Only a C caller can make one, and it vouches that the pointer is null or writable.
#[derive(Debug, Clone, Copy)]
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// An argument by reference. Only a C caller can make one, and it vouches that the pointer is null or readable.
#[derive(Debug, Clone, Copy)]
#[repr(transparent)]
pub struct In<T>(*const T);

impl<T> From<&mut T> for Out<T> {
    /// For one export to call another. The result must not outlive the place.
    fn from(place: &mut T) -> Self {
        Self(place)
    }
}

impl<T: Copy> Out<T> {
    pub fn check(self) -> Answer<Self> {
        if self.0.is_null() { Err(Code::INVALID_VALUE) } else { Ok(self) }
    }

    pub fn set(self, value: T) -> Answer {
        // SAFETY: it is not null, and the type's contract covers the rest.
        self.check().map(|out| unsafe { out.0.write_unaligned(value) })
    }

    /// For results that the caller may do without.
    pub fn offer(self, value: T) {
        let _ = self.set(value);
    }

    /// For `void*` results, whose type another argument decides.
    pub fn cast<U>(self) -> Out<U> {
        Out(self.0.cast())
    }

    pub fn at(self, index: usize) -> Self {
        if self.0.is_null() { self } else { Self(self.0.wrapping_add(index)) }
    }
}

impl<T: Copy> In<T> {
    pub fn get(self) -> Answer<T> {
        self.at(0)
    }

    /// An item of an array whose length the caller gave.
    pub fn at(self, index: usize) -> Answer<T> {
        // SAFETY: it is not null, and the type's contract covers the rest.
        if self.0.is_null() { Err(Code::INVALID_VALUE) } else { Ok(unsafe { self.0.add(index).read_unaligned() }) }
    }

    pub fn cast<U>(self) -> In<U> {
        In(self.0.cast())
    }

    /// For a parameter that the caller lets the driver replace.
    pub fn writable(self) -> Out<T> {
        Out(self.0.cast_mut())
    }

    /// For a parameter that is a pointer or a descriptor, by another argument.
    pub fn as_number(self) -> usize {
        self.0.addr()
    }
}

impl In<c_char> {
    pub fn text(self) -> Answer<String> {
        // SAFETY: `get` has ruled out null, and the caller vouches for the terminator.
        self.get().map(|_| unsafe { CStr::from_ptr(self.0) }.to_string_lossy().into_owned())
    }
}
