<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-attrition-study">
    <comment>Attrition Lab study</comment>
    <comment xml:lang="tr">Attrition Lab çalışması</comment>
    <icon name="attrition-lab"/>
    <glob pattern="*.attrition"/>
  </mime-type>
</mime-info>
