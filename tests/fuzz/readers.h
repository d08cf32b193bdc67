// Each function gives arbitrary bytes to one reader, and aborts if its answer breaks a promise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "rubik/notation/diagnostic.h"

namespace rubik::fuzz {

void read_algorithm(std::string_view bytes);
void read_macro(std::string_view bytes);
void read_photo(std::string_view bytes);
/// A solve as text, and its review.
void read_reconstruction(std::string_view bytes);
void read_state(std::string_view bytes);
/// The calculator's language, and its saved values.
void read_statements(std::string_view bytes);
void read_values(std::string_view bytes);
/// Settings, saved play with every tab's part of it, and timed solves.
void read_saved_file(std::string_view bytes);
/// csTimer's JSON, and the timers' tables.
void read_timer_export(std::string_view bytes);

// Mutators, with libFuzzer's own arguments.

std::size_t mutate_bytes(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed);
/// Mostly changes one value, since changed bytes would seldom get past the JSON parser.
std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed);

void require(bool holds, const char* promise);
/// The window underlines a diagnostic's range in `text` and draws its words.
void require_showable(const notation::Diagnostic& diagnostic, std::string_view text);

}  // namespace rubik::fuzz
