find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

# The layer also answers as NVIDIA's management library, which is why it carries that name.
# They are loaded into reproducers too, which have no sanitizer.
add_library(layer OBJECT quirks/layer.cpp quirks/identity.cpp quirks/memory.cpp quirks/commands.cpp
    quirks/svm.cpp quirks/kernel.cpp quirks/broken.cpp quirks/leaks.cpp)
set_target_properties(layer PROPERTIES POSITION_INDEPENDENT_CODE ON AUTOMOC OFF)
target_compile_options(layer PUBLIC -fno-sanitize=all)
target_link_options(layer PUBLIC -fno-sanitize=all)
foreach(name quirks quirks-470)
    add_library(${name} SHARED quirks/nvml.cpp)
    target_link_libraries(${name} PRIVATE layer)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1 AUTOMOC OFF)
endforeach()
set_target_properties(quirks-470 PROPERTIES LIBRARY_OUTPUT_DIRECTORY 470 COMPILE_DEFINITIONS NVML_470)
add_library(broken-driver MODULE quirks/brokendriver.cpp)
set_target_properties(broken-driver PROPERTIES AUTOMOC OFF)



set(environment
    QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 "RC_PARAMS=seed=1 max_success=300 verbose_progress=0"
    ASAN_OPTIONS=handle_segv=0:allocator_may_return_null=1:quarantine_size_mb=16
    TSAN_OPTIONS=halt_on_error=1:handle_segv=0:allocator_may_return_null=1:ignore_noninstrumented_modules=1)

# A folder, because Khronos' loader takes nothing else.
file(COPY /etc/OpenCL/vendors/pocl.icd DESTINATION vendors)

add_folder(support window experiments opencl Qt6::Test rapidcheck)
target_compile_definitions(support PUBLIC
    SANITIZER="${CLMEMLAB_SANITIZER}" POCL_VENDORS="${CMAKE_CURRENT_BINARY_DIR}/vendors"
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
    SYSTEM_LOADER="${OpenCL_LIBRARY}"
    DATA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data" QUIRKS_LAYER_470="$<TARGET_FILE:quirks-470>"
    QUIRKS_LAYER="$<TARGET_FILE:quirks>" BROKEN_DRIVER="$<TARGET_FILE:broken-driver>")
add_dependencies(support quirks quirks-470 broken-driver clmemlab)
precompile(support <QtTest> <QtWidgets> <rapidcheck.h>)

file(GLOB programs CONFIGURE_DEPENDS tst_*.cpp bench/*.cpp)
if(CMAKE_UNITY_BUILD)
    # For the lint: all in one file, each with its own name for main.
    add_library(programs OBJECT ${programs} fuzz/fuzz.cpp example/tst_example.cpp)
    set_target_properties(programs PROPERTIES UNITY_BUILD_UNIQUE_ID main)
    target_link_libraries(programs PRIVATE support)
    return()
endif()

foreach(source IN LISTS programs)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    target_precompile_headers(${name} REUSE_FROM support)
    if(name MATCHES "^tst_(.*)")
        add_test(NAME ${CMAKE_MATCH_1} COMMAND ${name})
        set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
    endif()
endforeach()

include(example/Example.cmake)

if(CLMEMLAB_FUZZ)
    add_executable(fuzz fuzz/fuzz.cpp)
    target_link_libraries(fuzz PRIVATE inspect -fsanitize=fuzzer)
endif()
