# Without Qt: what the worker is made of.
add_folder(model tl::expected)
target_link_libraries(model PRIVATE nlohmann_json::nlohmann_json)
add_folder(host model ${CMAKE_DL_LIBS})
add_folder(lab host)
embed_kernels(lab)
add_folder(search lab)
add_folder(workbench lab)
add_folder(experiments search workbench)
add_folder(opencl lab)
target_link_libraries(opencl PRIVATE OpenCL::OpenCL)

file(GLOB worker CONFIGURE_DEPENDS worker/*)
add_executable(clmemlab-worker ${worker})
target_link_libraries(clmemlab-worker PRIVATE experiments opencl Threads::Threads)
install(TARGETS clmemlab-worker DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/clmemlab)

add_folder(findings search)

# With Qt Core, and without OpenCL.
add_folder(supervisor experiments Qt6::Core)
set_target_properties(supervisor PROPERTIES AUTOMOC ON)
file(RELATIVE_PATH libexec ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/clmemlab)
target_compile_definitions(supervisor PRIVATE CLMEMLAB_BIN_TO_LIBEXEC="${libexec}")
add_folder(report findings supervisor)
add_folder(input report)
add_folder(inspect input)
set_target_properties(inspect PROPERTIES AUTOMOC ON)

precompile(supervisor <QtCore>)
precompile(report <QtCore>)
precompile(inspect <QtCore>)
