# The worker's wing, which has no Qt.
add_folder(lab host Threads::Threads)
add_folder(search lab)
add_folder(workbench lab)
add_folder(calls search)
add_folder(experiments calls workbench)
add_folder(opencl lab)
target_link_libraries(opencl PRIVATE OpenCL::OpenCL)
target_include_directories(opencl SYSTEM PRIVATE ${OpenCL_CLHPP_INCLUDE_DIR})
add_folder(worker experiments opencl Threads::Threads)

add_executable(clmemlab-worker main.cpp)
target_link_libraries(clmemlab-worker PRIVATE worker)
install(TARGETS clmemlab-worker DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/clmemlab)

if(CLMEMLAB_SANITIZER STREQUAL thread)
    # From its own copy of the code, so that the program and the tests stay as they are.
    file(GLOB own ../model/*.cpp ../host/linux/*.cpp */*.cpp)
    target_sources(clmemlab-worker PRIVATE ${own})
    target_include_directories(clmemlab-worker PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(clmemlab-worker PRIVATE -fsanitize=thread -g1)
    target_link_options(clmemlab-worker PRIVATE -fsanitize=thread)
endif()
