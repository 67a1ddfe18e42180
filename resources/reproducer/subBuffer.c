static void subBuffer(int r, int parent, size_t offset, size_t size)
{
    const cl_buffer_region part = {offset, region[r].size = size};
    CALL(region[r].buffer = clCreateSubBuffer(region[parent].buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &part, &error));
}
