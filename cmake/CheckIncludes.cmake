# cmake -DFOLDER=core/text -DALLOWED=text,analysis,model -P CheckIncludes.cmake
#
# Fails when a file under FOLDER includes from a folder that is not allowed, from OpenCL outside
# opencl, or from the operating system outside host.
cmake_minimum_required(VERSION 3.22)
string(REPLACE , ";" allowed "${ALLOWED},kernels")
get_filename_component(name ${FOLDER} NAME)
set(system "^(sys/|linux/|(unistd|dlfcn|fcntl|link|signal|pthread|windows)\\.h$|csignal$)")

file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} lines REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "([<\"])(([^/>\"]*)[^>\"]*)" unused "${line}")
        set(quote "${CMAKE_MATCH_1}")
        set(header "${CMAKE_MATCH_2}")
        set(folder "${CMAKE_MATCH_3}")
        if((quote STREQUAL "\"" AND NOT folder IN_LIST allowed)
           OR (folder STREQUAL "CL" AND NOT name STREQUAL "opencl")
           OR (header MATCHES "${system}" AND NOT name MATCHES "^(host|support)$"))
            message(SEND_ERROR "${file} may not include ${header}. See docs/architecture.md.")
        endif()
    endforeach()
endforeach()
