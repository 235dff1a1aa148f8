diecast_library(dice PRIVATE third_party::sodium fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(diecast_dice PUBLIC include)
# GCC uses vector instructions for the sums of odds only at this level.
set_source_files_properties(odds/ranked.cpp odds/spread.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
