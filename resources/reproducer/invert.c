#include "launch.c"
/* Makes the bytes wrong that the next call has to write. */
static void invert(int r, Rect rect)
{
    const size_t size = rect.size[0] * rect.size[1] * rect.size[2];
    for (size_t begin = 0, end; begin < size; begin = end) {
        end = size - begin > 1 << 28 ? begin + (1 << 28) : size;
        launch(kernelOf(calls_cl, PROOF_OPTIONS, "invert"), (end - begin + TILE - 1) / TILE, GROUP_SIZE,
               (Argument[]){{r, 0, 0}, {0, 8, begin}, {0, 8, end}, {0, 4, TILE}, {0, 8, rect.here.offset}, {0, 8, rect.size[0]},
                            {0, 8, rect.size[1]}, {0, 8, rect.here.rowPitch}, {0, 8, rect.here.slicePitch}, {0}});
    }
}
