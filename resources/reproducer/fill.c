#include "slice.c"
static void fill(int r, size_t offset, size_t size, cl_uint seed)
{
    for (size_t at = offset; at < offset + size;)
        at = slice("fill", r, at, offset + size, seed, 0);
}
