"""Fills a shared tensor again and again, and orders a worker's reads after that with an interprocess event."""

from multiprocessing.connection import Connection

import torch
import torch.multiprocessing as mp

ROUNDS = 20


def worker(pipe: Connection) -> None:
    tensor, filled = pipe.recv()
    pipe.send("ready")
    for _ in range(ROUNDS):
        pipe.recv()
        filled.wait()
        pipe.send(tensor[-1].item())
    del tensor, filled


def main() -> None:
    context = mp.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=worker, args=(far,))
    process.start()
    far.close()
    tensor = torch.zeros(1 << 20, device="cuda")
    filled = torch.cuda.Event(interprocess=True)
    near.send((tensor, filled))
    near.recv()
    for value in range(ROUNDS):
        tensor.fill_(value)
        filled.record()
        near.send("recorded")
        assert near.recv() == value
    process.join()
    print("PyTorch", torch.__version__)


if __name__ == "__main__":
    main()
