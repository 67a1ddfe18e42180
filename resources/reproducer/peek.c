#include "launch.c"
#include "readRegion.c"
/* At most one tile, as a kernel sees it. */
static const char *peek(int r, size_t offset, size_t size)
{
    static char seen[TILE];
    launch(kernelOf(proof_cl, PROOF_OPTIONS, "peek"), 1, GROUP_SIZE,
           (Argument[]){{r, 0, 0}, {0, 8, offset}, {0, 4, size}, {SCRATCH, 0, 0}, {0}});
    readRegion(SCRATCH, 0, size, seen, CL_TRUE);
    return seen;
}
