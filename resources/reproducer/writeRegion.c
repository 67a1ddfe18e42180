static void writeRegion(int r, size_t offset, size_t size, const char *from)
{
    if (region[r].buffer)
        CALL(error = clEnqueueWriteBuffer(queue, region[r].buffer, CL_TRUE, offset, size, from, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemcpy(queue, CL_TRUE, region[r].svm + offset, from, size, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
