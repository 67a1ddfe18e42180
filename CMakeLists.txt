cmake_minimum_required(VERSION 3.22)
project(clmemlab VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(CLMEMLAB_TESTS "Build the tests, which need Qt Test, RapidCheck and PoCL" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)

add_compile_options(-Wall -Wextra -Wconversion)
add_compile_definitions(CLMEMLAB_VERSION="${PROJECT_VERSION}")

add_subdirectory(core)
add_subdirectory(app)
if(CLMEMLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
