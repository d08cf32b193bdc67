# Run on the staged files of the .deb: Debian wants a copyright file, a changelog, and compression.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(documents ${share}/doc/rubik)
file(RENAME ${documents}/LICENSE ${documents}/copyright)
file(APPEND ${documents}/copyright
  "\nThe licences of the libraries and fonts within are in /usr/share/doc/rubik/licences.\n")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documents}/changelog "rubik (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}\n")
file(CHMOD ${documents}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB manual_pages ${share}/man/man*/*)
execute_process(COMMAND gzip -9n ${documents}/changelog ${manual_pages} COMMAND_ERROR_IS_FATAL ANY)
