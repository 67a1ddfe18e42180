#include "created.c"
static void createBuffer(int r, size_t size, cl_mem_flags flags, char *pointer)
{
    creating(r, size);
    flags |= CL_MEM_READ_WRITE;
    region[r].pointer = flags & CL_MEM_USE_HOST_PTR ? pointer : NULL;
#if LARGE_PROPERTY
    CALL(region[r].buffer = clCreateBufferWithProperties(context, (cl_mem_properties[]){LARGE_PROPERTY, 1, 0}, flags, size, pointer, &error));
#else
    CALL(region[r].buffer = clCreateBuffer(context, flags, size, pointer, &error));
#endif
    created();
}
