//! A simulated CUDA driver behind libcuda's C ABI.
