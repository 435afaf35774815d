<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warcraft3-map">
    <comment>Warcraft III map</comment>
    <magic><match type="string" offset="0" value="HM3W"/></magic>
    <glob pattern="*.w3x"/>
    <glob pattern="*.w3m"/>
  </mime-type>
</mime-info>
