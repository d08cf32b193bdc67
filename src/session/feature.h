#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "i18n/tr.h"
#include "session/input/action.h"

namespace rubik::app {

class Controller;
class Panel;
struct Context;

/// A tab, or a page of one. It has its activities as members, and lends them to its panel.
class Feature {
 public:
  /// Adds a tab after those that there are. `id` is its name in saved files.
  Feature(Controller& controller, std::string_view id, Message title);
  /// Adds a page to `host`, which is a tab or another page.
  Feature(Feature& host, Message title);
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;
  virtual ~Feature() = default;

  virtual std::unique_ptr<Panel> make_panel(Context& context) = 0;

  Controller& controller() const { return controller_; }
  /// That of its tab.
  std::string_view id() const { return id_; }
  const char* title() const { return tr(title_); }
  /// What its key, from Ctrl+1 on, performs.
  Action show_action() const { return show_action_; }
  std::span<Feature* const> pages() const { return pages_; }
  /// The one of them that its panel draws; null while that draws something of its own.
  Feature* page() const { return page_; }
  void set_page(Feature* page) { page_ = page; }
  /// A page is shown only while its host is, and has turned to it.
  bool is_shown() const;
  /// Goes to the tab, and for a page turns to that.
  void show() const;

 private:
  Controller& controller_;
  std::string_view id_;
  Message title_;
  Action show_action_;
  Feature* host_ = nullptr;
  std::vector<Feature*> pages_;
  Feature* page_ = nullptr;
};

}  // namespace rubik::app
