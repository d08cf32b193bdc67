#pragma once

#include "control/autosave.h"
#include "control/lab/lab.h"
#include "control/player.h"

namespace rubik::test {

/// The program from its start, with its files in `folder`.
struct Started : Player {
  explicit Started(const std::filesystem::path& folder) : autosave(controller, folder, folder) {
    controller.add(lab);
    autosave.restore_settings();
    autosave.restore_play();
  }

  void write_draft(std::string text) {
    controller.draft().begin({}, {});
    controller.draft().set_text(std::move(text));
  }

  control::Lab lab{workspace};
  control::Autosave autosave;
};

}  // namespace rubik::test
