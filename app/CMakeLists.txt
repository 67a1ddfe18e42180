set(CMAKE_AUTOMOC ON)

add_folder(plots report Qt6::Widgets)
target_link_libraries(plots PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
add_folder(output plots Qt6::Svg)
add_folder(pages output)
add_folder(window pages input)
add_folder(cli window)
target_link_libraries(cli PRIVATE CLI11::CLI11)

precompile(plots <QtWidgets>)
precompile(pages <QtWidgets>)
precompile(window <QtWidgets>)

add_executable(clmemlab main.cpp)
target_link_libraries(clmemlab PRIVATE cli)
add_dependencies(clmemlab clmemlab-worker)
install(TARGETS clmemlab)
