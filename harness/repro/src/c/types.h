#include <stddef.h>

/* The driver's side, declared here so that no toolkit is needed. */
typedef unsigned CUresult;
