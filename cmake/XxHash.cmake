# xxHash, for the checksums of stored tables. Only its header is used: the system's copy, else a
# pinned download.

find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
  rubik_download(xxhash https://github.com/Cyan4973/xxHash.git v0.8.2)
  set(XXHASH_INCLUDE_DIR ${xxhash_SOURCE_DIR})
endif()
target_include_directories(rubik_storage SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
