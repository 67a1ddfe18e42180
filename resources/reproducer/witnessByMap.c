#include "map.c"
#include "unmap.c"
#include "checkBytes.c"
static void witnessByMap(int r, size_t offset, size_t size, cl_uint seed)
{
    map(r, offset, size, CL_MAP_READ);
    checkBytes("the host", region[r].mapped, offset, size, seed);
    unmap(r);
}
