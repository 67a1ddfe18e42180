static void writeRegion(int r, size_t offset, size_t size, const char *from, cl_bool blocking)
{
    if (region[r].buffer)
        CALL(error = clEnqueueWriteBuffer(queue, region[r].buffer, blocking, offset, size, from, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemcpy(queue, blocking, region[r].svm + offset, from, size, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
