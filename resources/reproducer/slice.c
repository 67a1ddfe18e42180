#include "launch.c"
/* Runs "fill" or "check" on as much as no watchdog minds, and returns where that ends. */
static size_t slice(const char *name, int r, size_t begin, size_t end, cl_uint seed, int verdict)
{
    end = end - begin > 1 << 28 ? begin + (1 << 28) : end;
    launch(kernelOf(proof_cl, PROOF_OPTIONS, name), (end - begin + TILE - 1) / TILE, GROUP_SIZE,
           (Argument[]){{r, 0, 0}, {0, 8, begin}, {0, 8, end}, {0, 4, TILE}, {0, 4, seed}, {verdict, 0, 0}, {0}});
    return end;
}
