/* A region, or else a number of so many bytes. A list of them ends with {0}. */
typedef struct { int region; size_t size; cl_ulong value; } Argument;

static cl_kernel kernelOf(const char *source, const char *options, const char *name)
{
    struct Built *one;
    const enum Stage stage = now->stage;
    cl_kernel kernel;
    now->stage = Opening;
    for (one = built; one->program && (one->source != source || strcmp(one->options, options)); ++one) {}
    if (!one->program) {
        const char *parts[] = {common_cl, one->source = source};
        CALL(one->program = clCreateProgramWithSource(context, 2, parts, NULL, &error));
        if (clBuildProgram(one->program, 1, &device, one->options = options, NULL, NULL))
            END(125, "set-up failed: the kernels do not build");
    }
    CALL(kernel = clCreateKernel(one->program, name, &error));
    now->stage = stage;
    return kernel;
}

/* With a group size of 0, `groups` counts items. */
static void launch(cl_kernel kernel, size_t groups, size_t groupSize, const Argument *argument)
{
    for (cl_uint i = 0; argument->region || argument->size; ++i, ++argument) {
        const cl_mem *buffer = &region[argument->region].buffer;
        if (!argument->region)
            CALL(error = clSetKernelArg(kernel, i, argument->size, &argument->value));
        else if (*buffer)
            CALL(error = clSetKernelArg(kernel, i, sizeof *buffer, buffer));
#if USES_SVM
        else
            CALL(error = clSetKernelArgSVMPointer(kernel, i, region[argument->region].svm));
#endif
    }
    size_t most = 1;
    CALL(error = clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL));
    groupSize = groupSize < most ? groupSize : most;
    const size_t items = groupSize ? groups * groupSize : groups;
    CALL(error = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, groupSize ? &groupSize : NULL, NO_EVENTS));
    CALL(error = clFinish(queue));
    clReleaseKernel(kernel);
}
