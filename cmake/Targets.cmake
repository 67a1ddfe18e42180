# A static library from the files of one folder. What it may include follows from what it links.
function(add_folder name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Gives `target` the function embeddedSource(file), which returns the text of kernels/<file>.
function(embed_kernels target)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME)
        file(READ ${file} text)
        string(APPEND cases "    if (file == \"${name}\")\n        return R\"kernel(${text})kernel\";\n")
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in embedded.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endfunction()

# Most of the time that a small file takes to compile goes into the headers of Qt and of C++.
function(precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()
