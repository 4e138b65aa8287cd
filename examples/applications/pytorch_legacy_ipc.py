"""Sends three tensors to a worker, which doubles each in place."""

from multiprocessing.connection import Connection

import torch
import torch.multiprocessing as mp

ROUNDS = 3


def worker(pipe: Connection) -> None:
    for _ in range(ROUNDS):
        tensor = pipe.recv()
        tensor.mul_(2)
        torch.cuda.synchronize()
        del tensor
        pipe.send("done")


def main() -> None:
    context = mp.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=worker, args=(far,))
    process.start()
    far.close()
    for value in range(ROUNDS):
        tensor = torch.full((1 << 20,), float(value), device="cuda")
        near.send(tensor)
        near.recv()
        assert tensor[-1].item() == 2 * value
    process.join()
    print("PyTorch", torch.__version__)


if __name__ == "__main__":
    main()
