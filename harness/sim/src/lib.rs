//! A simulated CUDA driver.
mod fault;
mod model;
pub use fault::Fault;
pub use model::{MEASURED, Model};
pub const MARKER: &str = "cushareSimulatedDriver";
pub const MODEL_VARIABLE: &str = "CUSHARE_SIM";
pub const FOLDER_VARIABLE: &str = "CUSHARE_SIM_DIR";
pub fn attach() {}
pub fn symbol(_: &str) -> Option<std::ptr::NonNull<std::ffi::c_void>> {
    None
}
