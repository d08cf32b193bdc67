# Libraries and fonts that only the window needs.
