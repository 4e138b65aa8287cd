"""Asks for a legacy handle of a PyTorch tensor that is in an expandable segment."""

import os

import torch
from cuda.bindings import runtime

if __name__ == "__main__":
    os.environ["PYTORCH_CUDA_ALLOC_CONF"] = "expandable_segments:True"
    tensor = torch.empty(1 << 20, device="cuda")
    print(runtime.cudaIpcGetMemHandle(tensor.data_ptr())[0])
