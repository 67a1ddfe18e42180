#include "slice.c"
#include "peek.c"
#include "writeRegion.c"
#include "checkBytes.c"
static void check(int r, size_t offset, size_t size, cl_uint seed)
{
    for (size_t at = offset, end; at < offset + size; at = end) {
        cl_uint verdict[2] = {0, ~0U};
        writeRegion(SCRATCH, 0, sizeof verdict, (char *)verdict, CL_TRUE);
        end = slice("check", r, at, offset + size, seed, SCRATCH);
        readRegion(SCRATCH, 0, sizeof verdict, (char *)verdict, CL_TRUE);
        const size_t bad = at + (size_t)verdict[1] * TILE, count = end - bad < TILE ? end - bad : TILE;
        if (bad < end) {
            checkBytes("a kernel", peek(r, bad, count), bad, count, seed);
            END(1, "actual: a byte soon after offset %zu read wrong once", bad);
        }
        if (verdict[0] != end - at || verdict[1] != ~0U)
            END(1, "actual: the kernel did not run over all bytes from offset %zu", at);
    }
}
