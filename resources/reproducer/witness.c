#include "readRegion.c"
#include "checkBytes.c"
static void witness(int r, size_t offset, size_t size, cl_uint seed)
{
    char window[8192];
    readRegion(r, offset, size, window, CL_TRUE);
    checkBytes("the host", window, offset, size, seed);
}
