//! The structs that cross the driver's C ABI.
//!
//! Enumerations are plain integers here, because scenarios pass invalid values on purpose.

/// `CUdeviceptr`, which is as wide as a host pointer. cudarc's is always 64 bits, which is wrong on i686.
pub type DevicePtr = usize;

/// `CUipcMemHandle`, `CUipcEventHandle`, `CUmemFabricHandle` and `CUmemPoolPtrExportData`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Blob(pub [u8; crate::BLOB]);

/// `CUmemLocation`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Location {
    pub kind: u32,
    pub id: i32,
}

/// `CUmemAllocationProp`.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C)]
pub struct AllocationProps {
    pub kind: u32,
    pub handle_types: u32,
    pub location: Location,
    pub win32_metadata: usize,
    pub compression: u8,
    pub rdma: u8,
    pub usage: u16,
    pub reserved: [u8; 4],
}

/// `CUmemAccessDesc`.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C)]
pub struct AccessDesc {
    pub location: Location,
    pub flags: u32,
}

/// `CUmemPoolProps`.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub struct PoolProps {
    pub kind: u32,
    pub handle_types: u32,
    pub location: Location,
    pub win32_attributes: usize,
    pub max_size: usize,
    pub usage: u16,
    pub reserved: [u8; 54],
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use cudarc::driver::sys;

    use super::*;

    macro_rules! same_layout {
        ($ours:ty, $theirs:ty $(, $field:ident = $($path:ident).+)*) => {
            assert_eq!(size_of::<$ours>(), size_of::<$theirs>(), stringify!($theirs));
            assert_eq!(align_of::<$ours>(), align_of::<$theirs>(), stringify!($theirs));
            $(assert_eq!(offset_of!($ours, $field), offset_of!($theirs, $($path).+), stringify!($field));)*
        };
    }

    #[test]
    fn layouts_match_cudarc() {
        same_layout!(Blob, sys::CUipcMemHandle);
        same_layout!(Blob, sys::CUipcEventHandle);
        same_layout!(Blob, sys::CUmemFabricHandle);
        same_layout!(Blob, sys::CUmemPoolPtrExportData);
        same_layout!(Location, sys::CUmemLocation, kind = type_);
        same_layout!(AccessDesc, sys::CUmemAccessDesc, location = location, flags = flags);
        same_layout!(
            AllocationProps,
            sys::CUmemAllocationProp,
            kind = type_,
            handle_types = requestedHandleTypes,
            location = location,
            win32_metadata = win32HandleMetaData,
            compression = allocFlags.compressionType,
            rdma = allocFlags.gpuDirectRDMACapable,
            usage = allocFlags.usage
        );
        same_layout!(
            PoolProps,
            sys::CUmemPoolProps,
            kind = allocType,
            handle_types = handleTypes,
            location = location,
            win32_attributes = win32SecurityAttributes,
            max_size = maxSize,
            usage = usage
        );
    }
}
