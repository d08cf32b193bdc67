rubik_library(ui PUBLIC rubik::control rubik_imgui)
rubik_embed(rubik_ui ui/kit/fonts.h rubik::ui::font_file
  ${RUBIK_TEXT_FONT} ${RUBIK_STRONG_FONT} ${RUBIK_MONO_FONT})
target_include_directories(rubik_ui SYSTEM PRIVATE ${STB_INCLUDE_DIR})
