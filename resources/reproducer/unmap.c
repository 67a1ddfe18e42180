static void unmap(int r)
{
    if (region[r].buffer)
        CALL(error = clEnqueueUnmapMemObject(queue, region[r].buffer, region[r].mapped, NO_EVENTS));
#if USES_SVM
    if (region[r].coarse)
        CALL(error = clEnqueueSVMUnmap(queue, region[r].mapped, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
