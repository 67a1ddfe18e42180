<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clmemlab.clmemlab</id>
  <name>clmemlab</name>
  <summary>Find out how much memory an OpenCL device really gives</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      OpenCL drivers misreport memory. clmemlab finds the real limits of a device and proves them
      by writing and checking every byte. It plots bandwidth and paging, shows what is inside
      mapped memory, and writes bug reports with a reproducer.
    </p>
  </description>
  <launchable type="desktop-id">clmemlab.desktop</launchable>
  <provides><binary>clmemlab</binary></provides>
  <content_rating type="oars-1.1"/>
</component>
