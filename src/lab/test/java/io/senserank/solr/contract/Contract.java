package io.senserank.solr.contract;

import org.junit.jupiter.api.TestInstance;

/** All that the plugin promises, however Solr is deployed. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public interface Contract
    extends SearchContract,
        LikeContract,
        FilterContract,
        CompositionContract,
        DocumentContract,
        PostContract,
        CacheContract,
        HiddenTextContract,
        SiteRankingContract,
        BadInputContract {}
