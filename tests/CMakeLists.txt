find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

# The layer also answers as NVIDIA's management library, which is why it carries that name.
add_library(quirks SHARED quirks/layer.cpp quirks/identity.cpp quirks/memory.cpp quirks/nvml.cpp)
set_target_properties(quirks PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1 AUTOMOC OFF)
add_library(broken-driver MODULE quirks/brokendriver.cpp)
set_target_properties(broken-driver PROPERTIES AUTOMOC OFF)

add_folder(support input supervisor Qt6::Test rapidcheck)
target_compile_definitions(support PRIVATE
    QUIRKS_LAYER="$<TARGET_FILE:quirks>" BROKEN_DRIVER="$<TARGET_FILE:broken-driver>")
add_dependencies(support quirks broken-driver clmemlab)
precompile(support <QtTest>)

# One program for each tst_NAME.cpp.
function(add_tests)
    cmake_parse_arguments("" "" "" "NAMES;LINKING" ${ARGN})
    foreach(name IN LISTS _NAMES)
        add_executable(tst_${name} tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE support ${_LINKING})
        add_test(NAME ${name} COMMAND tst_${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1 max_success=300 verbose_progress=0")
    endforeach()
endfunction()

add_tests(NAMES model host search input report limits speeds supervisor cli drivers)
add_tests(NAMES window LINKING window)
