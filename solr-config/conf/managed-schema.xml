<?xml version="1.0" encoding="UTF-8"?>
<schema name="senserank" version="1.7">
  <uniqueKey>id</uniqueKey>

  <field name="id" type="string" indexed="true" stored="true" required="true"/>
  <field name="question" type="sense_en" indexed="true" stored="true"/>
  <field name="body" type="sense_en" indexed="true" stored="true"/>
  <field name="_version_" type="plong" indexed="false" stored="false"/>

  <!-- Written by the posting check and by moderators. A moderator's mark has no score. -->
  <field name="duplicate_of" type="string" indexed="true" stored="true"/>
  <field name="duplicate_score" type="pfloat" indexed="true" stored="true"/>
  <field name="not_duplicate_of" type="string" indexed="true" stored="true" multiValued="true"/>
  <field name="first_posted" type="plong" indexed="false" stored="false" docValues="true"/>

  <!-- For what goes with a question: forum_s, answered_b, asked_dt and so on. -->
  <dynamicField name="*_s" type="string" indexed="true" stored="true"/>
  <dynamicField name="*_ss" type="string" indexed="true" stored="true" multiValued="true"/>
  <dynamicField name="*_b" type="boolean" indexed="true" stored="true"/>
  <dynamicField name="*_i" type="pint" indexed="true" stored="true"/>
  <dynamicField name="*_l" type="plong" indexed="true" stored="true"/>
  <dynamicField name="*_f" type="pfloat" indexed="true" stored="true"/>
  <dynamicField name="*_dt" type="pdate" indexed="true" stored="true"/>
  <dynamicField name="*_t" type="text_en" indexed="true" stored="true"/>

  <fieldType name="sense_en" class="io.senserank.solr.SenseField" language="en"/>

  <fieldType name="string" class="solr.StrField" sortMissingLast="true"/>
  <fieldType name="boolean" class="solr.BoolField" sortMissingLast="true"/>
  <fieldType name="pint" class="solr.IntPointField"/>
  <fieldType name="plong" class="solr.LongPointField"/>
  <fieldType name="pfloat" class="solr.FloatPointField"/>
  <fieldType name="pdate" class="solr.DatePointField"/>
  <fieldType name="text_en" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="stop" ignoreCase="true"/>
      <filter name="lowercase"/>
      <filter name="englishPossessive"/>
      <filter name="porterStem"/>
    </analyzer>
  </fieldType>
</schema>
