# A library from the files under one folder, named after it. Its files may include only from the
# folders that it links, and CheckIncludes.cmake fails the build when one does otherwise.
function(add_folder path)
    get_filename_component(name ${path} NAME)
    get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/${path} DIRECTORY)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)

    set(allowed ${name})
    foreach(target IN LISTS ARGN)
        if(TARGET ${target})
            get_property(below TARGET ${target} PROPERTY CLMEMLAB_FOLDERS)
            list(APPEND allowed ${below})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    list(JOIN allowed , joined)
    set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    add_custom_command(OUTPUT ${name}.includes
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${root}/${name} -DALLOWED=${joined} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.includes
        DEPENDS ${sources} ${script} COMMENT "Checking what ${name} includes")

    add_library(${name} STATIC ${sources} ${name}.includes)
    set_target_properties(${name} PROPERTIES CLMEMLAB_FOLDERS "${allowed}")
    target_include_directories(${name} PUBLIC ${root})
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
endfunction()

# In this file, a function marked CLMEMLAB_FOR_EACH_CPU also gets a version for AVX2, where the
# system can choose one as the program loads. A sanitizer is not ready at that time.
function(vectorise file)
    include(CheckCXXSourceCompiles)
    set(mark [=[__attribute__((target_clones("avx2","default")))]=])
    check_cxx_source_compiles("${mark} int f() { return 0; } int main() { return f(); }" HAS_CLONES)
    if(NOT HAS_CLONES OR CLMEMLAB_SANITIZER OR CLMEMLAB_FUZZ)
        set(mark "")
    endif()
    set_source_files_properties(${file} PROPERTIES COMPILE_DEFINITIONS "CLMEMLAB_FOR_EACH_CPU=${mark}"
        COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O3>)
endfunction()

# Most of the time that a small file takes to compile goes into the headers of Qt and of C++.
function(precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()
