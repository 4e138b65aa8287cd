#include <stddef.h>

/* The driver's side, declared here so that no toolkit is needed. */
typedef unsigned CUresult;
#if USES_CUdeviceptr
typedef unsigned long CUdeviceptr;
#endif
#if USES_CUmemGenericAllocationHandle
typedef unsigned long long CUmemGenericAllocationHandle;
#endif
#if USES_CUipcHandle
typedef struct { char bytes[64]; } CUipcHandle; /* for memory or for an event */
#endif
#if USES_CUmemPoolPtrExportData
typedef struct { char bytes[64]; } CUmemPoolPtrExportData;
#endif
#if USES_CUmemFabricHandle
typedef struct { char bytes[64]; } CUmemFabricHandle;
#endif
#if USES_CUmemLocation || USES_CUmemAccessDesc || USES_CUmemAllocationProp || USES_CUmemPoolProps
typedef struct { unsigned type; int id; } CUmemLocation;
#endif
#if USES_CUmemAccessDesc
typedef struct { CUmemLocation location; unsigned flags; } CUmemAccessDesc;
#endif
#if USES_CUmemAllocationProp
typedef struct { unsigned type, requestedHandleTypes; CUmemLocation location; void *unused;
                 struct { unsigned char unused, gpuDirectRDMACapable, rest[6]; } allocFlags; } CUmemAllocationProp;
#endif
#if USES_CUmemPoolProps
typedef struct { unsigned allocType, handleTypes; CUmemLocation location; void *unused; size_t maxSize;
                 char rest[56]; } CUmemPoolProps;
#endif
