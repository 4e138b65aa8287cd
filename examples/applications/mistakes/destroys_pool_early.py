"""Destroys a pool, and only then frees its memory."""

from cuda.bindings import runtime

if __name__ == "__main__":
    properties = runtime.cudaMemPoolProps()
    properties.allocType = runtime.cudaMemAllocationType.cudaMemAllocationTypePinned
    properties.location.type = runtime.cudaMemLocationType.cudaMemLocationTypeDevice
    _, pool = runtime.cudaMemPoolCreate(properties)
    _, buffer = runtime.cudaMallocFromPoolAsync(2 << 20, pool, 0)
    print(runtime.cudaMemPoolDestroy(pool), runtime.cudaFree(buffer))
