rubik_library(features PUBLIC rubik::widgets rubik::group rubik::tutor rubik::review rubik::photo)

file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src */*_feature.h)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(CONCAT includes ${headers})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/features/every_feature.h CONTENT "${includes}")
target_include_directories(rubik_features PUBLIC ${PROJECT_BINARY_DIR}/generated/features)
