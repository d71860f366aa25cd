<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-storygate">
    <comment>Storygate project</comment>
    <comment xml:lang="zh_CN">Storygate 作品</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="storygate"/>
    <glob pattern="*.storygate"/>
  </mime-type>
</mime-info>
