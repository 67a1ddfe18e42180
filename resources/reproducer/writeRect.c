static void writeRect(int r, Rect rect, const char *from)
{
    CALL(error = clEnqueueWriteBufferRect(queue, region[r].buffer, CL_TRUE, ORIGIN(rect.here), ORIGIN(rect.there), rect.size,
                                          rect.here.rowPitch, rect.here.slicePitch, rect.there.rowPitch, rect.there.slicePitch, from, NO_EVENTS));
    CALL(error = clFinish(queue));
}
