static void map(int r, size_t offset, size_t size, cl_map_flags flags)
{
    if (region[r].buffer)
        CALL(region[r].mapped = clEnqueueMapBuffer(queue, region[r].buffer, CL_TRUE, flags, offset, size, NO_EVENTS, &error));
    else
        region[r].mapped = region[r].svm + offset;
if (region[r].pointer && region[r].mapped != region[r].pointer + offset)
        END(1, "actual: the mapping is not at the host pointer");
#if USES_SVM
    if (region[r].coarse)
        CALL(error = clEnqueueSVMMap(queue, CL_TRUE, flags, region[r].mapped, size, NO_EVENTS));
#endif
}
