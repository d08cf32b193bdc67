// Each function gives arbitrary bytes to one reader, and aborts if its answer breaks a promise.
#pragma once

#include <string_view>

#include "rubik/notation/diagnostic.h"

namespace rubik::fuzz {

void read_algorithm(std::string_view bytes);
void read_macro(std::string_view bytes);
void read_state(std::string_view bytes);
/// The calculator's language, and its saved values.
void read_statements(std::string_view bytes);
void read_values(std::string_view bytes);

void require(bool holds, const char* promise);
/// The window underlines a diagnostic's range in `text` and draws its words.
void require_showable(const notation::Diagnostic& diagnostic, std::string_view text);

}  // namespace rubik::fuzz
