# The example of docs/architecture.md, taken from there: its first block of C++ goes into the
# catalogue, and its second is the experiment's file.
set(folder ${CMAKE_CURRENT_BINARY_DIR}/example)
set(manual ${PROJECT_SOURCE_DIR}/docs/architecture.md)
set(catalogue ${PROJECT_SOURCE_DIR}/core/model/catalogue.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual} ${catalogue})
file(READ ${manual} text)
string(REGEX MATCH "```cpp\n([^`]*)```\n\n[^\n]*\n\n```cpp\n([^`]*)```" unused "${text}")
set(entry "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT ${folder}/creation.cpp CONTENT "${CMAKE_MATCH_2}" @ONLY)
file(READ ${catalogue} text)
string(REPLACE "using All = std::tuple<" "${entry}using All = std::tuple<Creation, " text "${text}")
file(CONFIGURE OUTPUT ${folder}/model/catalogue.h CONTENT "${text}" @ONLY)

# Only these two files read the catalogue's list. They take the place of those in the libraries.
set(core ${PROJECT_SOURCE_DIR}/core)
add_executable(example-worker ${core}/device/main.cpp ${core}/model/experiment.cpp
    ${core}/device/experiments/experiments.cpp ${folder}/creation.cpp)
target_link_libraries(example-worker PRIVATE worker)
set_target_properties(example-worker PROPERTIES OUTPUT_NAME clmemlab-worker AUTOMOC OFF)

add_executable(tst_example example/tst_example.cpp ${core}/model/experiment.cpp)
target_link_libraries(tst_example PRIVATE support)
target_precompile_headers(tst_example REUSE_FROM support)
add_dependencies(tst_example example-worker)

foreach(program example-worker tst_example)
    target_include_directories(${program} BEFORE PRIVATE ${folder})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
endforeach()
add_test(NAME example COMMAND tst_example)
set_tests_properties(example PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
