//! Makes any call in the table through a library's C ABI.
//!
//! Every parameter is an integer or a pointer, but for one 64-byte struct that two calls take by value. On x86-64,
//! i686 and aarch64 the caller cleans up and a function ignores further arguments, so two signatures serve all rows.
#![expect(unsafe_code, reason = "calls C functions")]

use std::collections::HashMap;
use std::ffi::{CString, c_void};
use std::ptr::NonNull;
use std::sync::{Mutex, PoisonError};

use crate::abi::Blob;
use crate::{Args, BLOB, CType, Call, Code, Kernel, Library, PTX, Param, Reading, Traits, Value, word_that_fills};

const MAX_WORDS: usize = 12;

/// What unwritten parts of a read buffer hold, so that a copy that does nothing does not read as zeros.
const UNWRITTEN: u32 = 0xDEAD_BEEF;

/// What a call gave. Outputs are read only if it succeeded.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Returned {
    pub code: u32,
    pub out: Option<Value>,
    pub value: Option<i64>,
    pub remark: Option<String>,
}

/// Calls a library's functions as the table describes them.
#[derive(Debug)]
pub struct Invoker {
    library: Library,
    /// The built-in kernels, by context.
    modules: Mutex<HashMap<usize, usize>>,
}

/// Zeroed memory for one pointer parameter, big enough for any struct or attribute and at a fixed address.
#[derive(Debug)]
struct Slot(Vec<u64>);

impl Slot {
    fn new() -> Self {
        Self(vec![0; 16])
    }

    fn holding(bytes: &[u8]) -> Self {
        let mut slot = Self::new();
        slot.bytes()[..bytes.len()].copy_from_slice(bytes);
        slot
    }

    fn filled(word: u32, size: usize) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(size / 8 + 1).ok()?;
        words.resize(size / 8 + 1, u64::from(word) << 32 | u64::from(word));
        Some(Self(words))
    }

    fn address(&mut self) -> usize {
        self.0.as_mut_ptr().expose_provenance()
    }

    fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the same initialised memory, under a type with no invalid values and less alignment.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), self.0.len() * 8) }
    }

    fn put(&mut self, offset: usize, ctype: CType, number: i64) {
        self.bytes()[offset..][..ctype.size()].copy_from_slice(&number.to_le_bytes()[..ctype.size()]);
    }

    fn get(&mut self, offset: usize, ctype: CType) -> i64 {
        let mut bytes = [0; 8];
        bytes[..ctype.size()].copy_from_slice(&self.bytes()[offset..][..ctype.size()]);
        let number = i64::from_le_bytes(bytes);
        if ctype == CType::Int { (number as i32).into() } else { number }
    }
}

/// The machine words of one call, and the memory that they point to.
#[derive(Default)]
struct Frame {
    words: Vec<usize>,
    blob: Option<Blob>,
    kept: Vec<Slot>,
    outputs: Vec<(Param, Slot)>,
}

impl Frame {
    fn scalar(&mut self, number: i64, ctype: CType) {
        // Some compilers rely on the caller to extend a narrow argument.
        self.words.push(if ctype == CType::U8 { usize::from(number as u8) } else { number as usize });
        if ctype.size() > size_of::<usize>() {
            self.words.push((number >> 32) as usize);
        }
    }

    fn keep(&mut self, mut slot: Slot) -> usize {
        let address = slot.address();
        self.kept.push(slot);
        address
    }

    fn input(&mut self, slot: Slot) {
        let address = self.keep(slot);
        self.words.push(address);
    }

    fn output(&mut self, param: Param, mut slot: Slot) {
        let address = slot.address();
        match param {
            Param::Value(Reading::PointerAttributes) => self.input(Slot::holding(&address.to_le_bytes())),
            _ => self.words.push(address),
        }
        self.outputs.push((param, slot));
    }

    fn collect(self, args: &Args) -> Returned {
        let mut returned = Returned::default();
        for (param, mut slot) in self.outputs {
            match param {
                Param::Out(_, ctype) => returned.out = Some(Value::Number(slot.get(0, ctype))),
                Param::OutShareable if !Call::is_fabric(args) => {
                    returned.out = Some(Value::Number(slot.get(0, CType::Int)))
                }
                Param::OutShareable | Param::OutBlob(_) => {
                    returned.out = Some(Value::Bytes(slot.bytes()[..BLOB].to_vec()))
                }
                Param::Value(Reading::Milliseconds) => {
                    let milliseconds = f32::from_bits(slot.get(0, CType::UInt) as u32);
                    returned.value = Some((f64::from(milliseconds) * 1000.0).round() as i64);
                }
                Param::Value(reading) => {
                    let offset = reading.field(args).map_or(0, |field| field.offset);
                    returned.value = Some(slot.get(offset, reading.ctype(args)));
                }
                Param::Sink => {
                    let (words, _) = slot.bytes()[..args.number("size") as usize].as_chunks();
                    match word_that_fills(words.iter().copied().map(u32::from_le_bytes)) {
                        Ok(word) => returned.value = Some(word),
                        Err(remark) => returned.remark = Some(remark),
                    }
                }
                _ => {}
            }
        }
        returned.out = returned.out.or(returned.value.map(Value::Number));
        returned
    }
}

/// Why the frame of a call could not be built.
enum Unmade {
    Missing,
    Failed(Code, &'static str),
}

impl Invoker {
    pub fn new(library: Library) -> Self {
        Self { library, modules: Mutex::default() }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Makes a call, leaving null the pointer parameters named in `nulls`. `None` means a missing symbol.
    ///
    /// # Safety
    /// The driver gets the arguments as they are, so it may do anything to this process. Call this only in a
    /// process that exists to find out what.
    pub unsafe fn invoke(&self, call: &Call, symbol: &str, args: &Args, nulls: &[String]) -> Option<Returned> {
        let function = self.library.symbol(symbol)?;
        let frame = match self.frame(call, args, nulls) {
            Ok(frame) => frame,
            Err(Unmade::Missing) => return None,
            Err(Unmade::Failed(code, what)) => {
                return Some(Returned { code: code.0, remark: Some(format!("from {what}")), ..Returned::default() });
            }
        };
        if call.traits.has(Traits::ENDS_CONTEXT) {
            self.modules.lock().unwrap_or_else(PoisonError::into_inner).clear();
        }
        // SAFETY: the frame follows the row, which follows `cuda.h`, and it outlives the call.
        let code = unsafe { enter(function, &frame.words, frame.blob) };
        Some(if code == Code::SUCCESS { frame.collect(args) } else { Returned { code: code.0, ..Returned::default() } })
    }

    /// The name of a device, which no scenario needs but a probe does.
    pub fn device_name(&self, device: i32) -> Option<String> {
        let mut name = Slot::new();
        self.helper("cuDeviceGetName", &[name.address(), 127, device as usize]).ok()?;
        Some(String::from_utf8_lossy(name.bytes().split(|&byte| byte == 0).next()?).into_owned())
    }

    fn frame(&self, call: &Call, args: &Args, nulls: &[String]) -> Result<Frame, Unmade> {
        let mut frame = Frame::default();
        let buffer = |word| {
            Slot::filled(word, args.number("size") as usize)
                .ok_or(Unmade::Failed(Code::OUT_OF_MEMORY, "the host buffer"))
        };
        let kernel = Kernel::from_index(args.number("kernel")).unwrap_or(Kernel::AtomicAdd);
        for &param in call.params {
            if param.null_name().is_some_and(|name| nulls.iter().any(|null| null == name)) {
                frame.words.push(0);
                continue;
            }
            match param {
                Param::In(arg, ctype) => frame.scalar(args.number(arg.name), ctype),
                Param::Fixed(number, ctype) => frame.scalar(number, ctype),
                Param::Blob(arg) => frame.blob = Some(Blob(args.blob(arg.name))),
                Param::BlobRef(arg) => frame.input(Slot::holding(&args.blob(arg.name))),
                Param::InRef(arg, ctype) => {
                    frame.input(Slot::holding(&args.number(arg.name).to_le_bytes()[..ctype.size()]))
                }
                Param::InShareable(_, handle) if Call::is_fabric(args) => {
                    frame.input(Slot::holding(&args.blob(handle.name)))
                }
                Param::InShareable(fd, _) => frame.scalar(args.number(fd.name), CType::Pointer),
                Param::Struct(layout) => {
                    let mut slot = Slot::new();
                    for field in layout.fields {
                        slot.put(field.offset, field.ctype, args.number(field.arg.name));
                    }
                    frame.input(slot);
                }
                Param::Out(..) | Param::OutBlob(_) | Param::OutShareable | Param::Value(_) => {
                    frame.output(param, Slot::new())
                }
                Param::Scratch(_) => frame.input(Slot::new()),
                Param::Source(arg) => frame.input(buffer(args.number(arg.name) as u32)?),
                Param::Sink => frame.output(param, buffer(UNWRITTEN)?),
                Param::Image => frame.words.push(PTX.as_ptr().expose_provenance()),
                Param::Function(_, module) => {
                    frame.words.push(self.function(kernel, args.number(module.name) as usize)?)
                }
                Param::Threads => frame.scalar(kernel.threads().into(), CType::UInt),
                Param::KernelParams(params) => {
                    let mut list = Slot::new();
                    for (at, (arg, _)) in params.iter().enumerate() {
                        let address = frame.keep(Slot::holding(&args.number(arg.name).to_le_bytes()));
                        list.put(at * size_of::<usize>(), CType::Pointer, address as i64);
                    }
                    frame.input(list);
                }
            }
        }
        Ok(frame)
    }

    fn function(&self, kernel: Kernel, module: usize) -> Result<usize, Unmade> {
        let module = if module == 0 { self.current_module()? } else { module };
        let name = CString::new(kernel.name()).unwrap_or_default();
        self.fetch("cuModuleGetFunction", &[module, name.as_ptr().expose_provenance()])
    }

    fn current_module(&self) -> Result<usize, Unmade> {
        let context = self.fetch("cuCtxGetCurrent", &[])?;
        let mut modules = self.modules.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&module) = modules.get(&context) {
            return Ok(module);
        }
        let module = self.fetch("cuModuleLoadData", &[PTX.as_ptr().expose_provenance()])?;
        // Drivers load each kernel on first use, which could then wait behind a stream that a scenario has stalled.
        for kernel in Kernel::ALL {
            self.function(kernel, module)?;
        }
        modules.insert(context, module);
        Ok(module)
    }

    /// Calls a function whose first parameter receives a handle.
    fn fetch(&self, symbol: &'static str, rest: &[usize]) -> Result<usize, Unmade> {
        let mut out = Slot::new();
        self.helper(symbol, &[&[out.address()], rest].concat())?;
        Ok(out.get(0, CType::Pointer) as usize)
    }

    fn helper(&self, symbol: &'static str, words: &[usize]) -> Result<(), Unmade> {
        let function = self.library.symbol(symbol).ok_or(Unmade::Missing)?;
        // SAFETY: each caller in this file passes the words that `cuda.h` declares for its symbol.
        unsafe { enter(function, words, None) }.ok().map_err(|code| Unmade::Failed(code, symbol))
    }
}

/// # Safety
/// `function` must be a C function that takes these words, with `blob` by value after the first.
unsafe fn enter(function: NonNull<c_void>, words: &[usize], blob: Option<Blob>) -> Code {
    type W = usize;
    type Plain = unsafe extern "C" fn(W, W, W, W, W, W, W, W, W, W, W, W) -> Code;
    type WithBlob = unsafe extern "C" fn(W, Blob, W) -> Code;
    let mut all = [0; MAX_WORDS];
    all[..words.len()].copy_from_slice(words);
    let [a, b, c, d, e, f, g, h, i, j, k, l] = all;
    // SAFETY: the caller vouches for the signature; the module's note says why further words are harmless.
    unsafe {
        match blob {
            Some(blob) => std::mem::transmute::<NonNull<c_void>, WithBlob>(function)(a, blob, b),
            None => std::mem::transmute::<NonNull<c_void>, Plain>(function)(a, b, c, d, e, f, g, h, i, j, k, l),
        }
    }
}
