#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "session/job.h"
#include "widgets/kit.h"

namespace rubik::app {

/// A dialog that chooses a file or a folder. `then` is called unless the user cancels.
class FilePicker {
 public:
  using Then = std::function<void(const std::filesystem::path&)>;
  using ThenAll = std::function<void(std::span<const std::filesystem::path>)>;
  /// Runs on another thread.
  using Filter = bool (*)(const std::filesystem::path&);

  explicit FilePicker(const Environment& environment) : environment_(environment) {}

  void ask_to_open(std::string title, Then then);
  /// The same, with a button for the folder of example macros.
  void ask_for_macro(std::string title, Then then);
  /// Lists only the files that pass `filter`. Several of one folder can be ticked.
  void ask_for_pictures(std::string title, Filter filter, ThenAll then);
  /// Asks before replacing a file, and adds the suggestion's extension to a name that has none.
  void ask_to_save(std::string title, const std::filesystem::path& suggestion, Then then);
  /// The folder need not exist yet.
  void ask_for_folder(std::string title, std::string suggestion, Then then);

  bool is_open() const { return then_ != nullptr; }
  bool is_busy() const { return listing_.is_running(); }
  void close() { then_ = nullptr; }
  void draw(Kit& kit);

 private:
  enum class Purpose : std::uint8_t { Open, Save, Folder, Pictures };

  struct Entry {
    std::string name;
    bool is_folder = false;
    bool is_ticked = false;
  };
  struct Listing {
    std::vector<Entry> entries;
    std::string problem;
  };

  static Listing list_folder(const std::filesystem::path& folder, Filter filter,
                             const std::stop_token& stop);
  void begin(Purpose purpose, std::string title, std::string name, ThenAll then,
             Filter filter = nullptr);
  void enter(const std::filesystem::path& folder);
  void accept(bool confirmed);
  std::vector<std::filesystem::path> ticked() const;
  void draw_ticking(Kit& kit);
  void draw_places(Kit& kit);
  void draw_entries(Kit& kit);
  void draw_answer(Kit& kit);

  const Environment& environment_;
  Purpose purpose_ = Purpose::Open;
  std::string title_;
  ThenAll then_;
  Filter filter_ = nullptr;
  bool offers_macros_ = false;
  std::filesystem::path folder_;
  std::filesystem::path extension_;
  std::string name_;
  std::vector<Entry> entries_;
  std::string problem_;
  bool would_replace_ = false;
  bool focus_name_ = false;
  int times_opened_ = 0;
  Job<Listing> listing_;
};

}  // namespace rubik::app
