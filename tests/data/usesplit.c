/* Uses the code that `fit` gives for 7x5x3 floats, and prints how many bytes each chunk holds. */
#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

#include "split.h"

int main(void)
{
    static float host[ARRAY_ELEMENTS];
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
#if IS_SVM
    void *chunks[ARRAY_CHUNKS];
#else
    cl_mem chunks[ARRAY_CHUNKS];
#endif
    if (!context || array_create(ARGUMENTS chunks) != CL_SUCCESS)
        return 1;

    /* In order, every element must take the next place of its chunk. */
    size_t used[ARRAY_CHUNKS] = {0};
    for (cl_ulong z = 0; z < 7; ++z)
        for (cl_ulong y = 0; y < 5; ++y)
            for (cl_ulong x = 0; x < 3; ++x) {
                cl_ulong chunk, element;
                array_locate(z, y, x, &chunk, &element);
                if (chunk >= ARRAY_CHUNKS || element * sizeof *host != used[chunk])
                    return 2;
                used[chunk] += sizeof *host;
            }

    printf("%d chunks:", ARRAY_CHUNKS);
    for (int i = 0; i < ARRAY_CHUNKS; ++i) {
#if !IS_SVM
        size_t size = 0;
        if (clGetMemObjectInfo(chunks[i], CL_MEM_SIZE, sizeof size, &size, NULL) || size != used[i])
            return 3;
#endif
        printf(" %zu", used[i]);
    }
    puts("");
    return 0;
}
